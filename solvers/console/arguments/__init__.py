"""Each command's arguments and help.

A command imports its work from commands/ only when it runs, so that no other command pays for it.
"""
