"""The runner example. `kettlehop example runner --copy-to DIR` copies it out."""
