"""The pad: a card's facts as ticks on one screen. It builds the same value as a typed line, and answers ahead."""
