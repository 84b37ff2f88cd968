page-club-sign-in = Sign in
page-club-join = Join
page-club-name = Name
page-club-password = Password
page-club-not-found = The club has no such page.
page-club-organisers-only = This page is for the club’s organisers.
page-club-suspended = An organiser has suspended your membership. You cannot take part in the club until they lift that.
