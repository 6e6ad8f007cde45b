"""The quick pace: a line says all that it can, and the table as shown answers the rest."""
