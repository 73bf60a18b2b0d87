-- Questions about a typed code are no longer stored. Those of earlier releases stay, since moves are numbered, but
-- they no longer make their player a participant of the game.
UPDATE moves SET player = NULL WHERE action = 'question';
