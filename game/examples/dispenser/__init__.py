"""The dispenser example. `kettlehop example dispenser --copy-to DIR` copies it out."""
