"""How the game went: standings, statements, the report and the ledger as a spreadsheet."""
