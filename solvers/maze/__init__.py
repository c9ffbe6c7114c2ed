"""Can the piece reach its target?"""
