#!/usr/bin/env python3
"""The `hauptschlag` program, for a clone whose environment is active."""

from hauptschlag.cli import main

if __name__ == "__main__":
    main()
