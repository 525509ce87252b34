"""The maze example. `kettlehop example maze --copy-to DIR` copies it out."""
