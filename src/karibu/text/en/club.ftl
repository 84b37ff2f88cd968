## Why the club turns a request down

club-members-only = That is for the club’s members. Sign in first.
club-signed-out = This sign-in has ended. Sign in again.
club-suspended = An organiser has suspended your membership.
club-organisers-only = Only an organiser can do that.
club-no-such-member = No member has that name.
club-bad-name = A name needs a letter or a digit, and cannot have a slash.
club-name-taken = That name, or one that looks like it, is taken.
club-wrong-password = The name or the password is wrong.
