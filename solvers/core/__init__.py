"""What every solver shares: errors, input, budgets, answers and traces. It knows no puzzle."""
