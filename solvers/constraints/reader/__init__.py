"""A constraint.Problem, read into a value that knows where each constraint was written."""
