"""The platformer example. `kettlehop example platformer --copy-to DIR` copies it out."""
