## Why the club turns a request down

club-members-only = That is for the club’s members. Sign in first.
club-signed-out = This sign-in has ended. Sign in again.
club-suspended = An organiser has suspended your membership.
club-organisers-only = Only an organiser can do that.
club-no-such-member = No member has that name.
club-bad-name = A name needs a letter or a digit, and cannot have a slash.
club-name-taken = That name, or one that looks like it, is taken.
club-wrong-password = The name or the password is wrong.
club-muted = An organiser has muted you, so you cannot write in the chat.
club-not-an-organiser = An organiser cannot do that to an organiser.
club-no-cookie = This browser has lost the cookie that holds its key. Try again.
club-password-length = A password needs from { $least } to { $most } characters.
club-password-is-name = Your password cannot be your name.
club-not-your-password = That is not your present password.
club-by-invitation = You need an invitation to join this club. Ask an organiser for one.
club-dead-link = That link has been used up, has expired or was withdrawn. Ask an organiser for a new one.
club-link-from-a-rival = A password link cannot come from an organiser who is in a running game with that member, since it would open their hand. Finish the game, or ask another organiser.
club-blocking-oneself = You cannot block yourself.
club-too-many-guesses = Too many wrong passwords have been tried. Try again in { $seconds } s.
club-too-many-passwords = Too many people are signing in at once. Try again in { $seconds } s.
club-too-many-members = Too many people have joined from your address. Try again in { $seconds } s.
club-too-many-downloads = You have downloaded your data too often. Try again in { $seconds } s.
club-too-many-invitations = The club can have { $most } open invitations. Withdraw one first.
club-too-many-blocks = You can block up to { $most } members.
club-too-many-marks = An account keeps up to { $most } finished lessons and puzzles.
club-restore-over-members = { $database } already has members, so nothing was changed. With --replace, what it holds is saved to a backup and then replaced.

## karibu organiser

club-help-organiser = Make someone an organiser of the club.
club-help-name = A member’s name. If nobody has it, a member is made.
club-help-public-url = The server’s address, with which a printed link starts.
club-help-link = Also print a one-time link to set a new password.
club-help-remove = Make the organiser a plain member again.
club-appointed = { $name } is an organiser.
club-appointed-new = { $name } is a new member, and an organiser.
club-dismissed = { $name } is a member, and not an organiser.
club-password-link = This link sets the password. It works once, within two days:
