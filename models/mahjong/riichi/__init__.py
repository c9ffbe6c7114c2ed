"""What riichi Mahjong adds: called melds, the situation at the table, and scoring."""
