"""Is the cube solved after these turns?"""
