page-fair-terms = This game is rated. The seats are drawn, and the game is dealt, once the table is full.
page-fair-clock = The clock ({ $clock }) starts as soon as the table is full, even if you are away.
page-fair-listed = The table is in the lobby, so any member may sit down.
page-fair-members-only = This table is for the club’s members.
page-fair-sign-in = Sign in or join
page-fair-back = Lobby
page-fair-rating = Your rating:
