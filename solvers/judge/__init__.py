"""Marking a contestant's program, for any puzzle that has an Examiner."""
