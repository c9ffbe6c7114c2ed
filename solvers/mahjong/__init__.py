"""Does a hand win?"""
