package dev.gavel.site.access;

import static dev.gavel.site.access.RouteLine.admins;
import static dev.gavel.site.access.RouteLine.beforeSignIn;
import static dev.gavel.site.access.RouteLine.users;
import static dev.gavel.site.access.RouteLine.visitors;
import static dev.gavel.site.access.ViewerKind.ALL;

import java.util.List;
import java.util.stream.Stream;

/** {@link RouteTable}'s lines for the ways in, for accounts, and for the site itself. */
final class SiteRouteLines {
    static final List<RouteLine> LINES = Stream.of(beforeSignIn("""
                            GET /confirm/{secret}
                            GET /css/site/accent/{colour}.css
                            GET /forgot
                            POST /forgot
                            GET /forgot/sent
                            GET /img/site/icon/{colour}.svg
                            GET /img/site/logo/{file}
                            GET /language
                            POST /language
                            GET /login
                            POST /login
                            POST /login/address
                            GET /login/code
                            POST /login/code
                            GET /login/join
                            POST /login/join/cancel
                            POST /login/join/new
                            GET /login/oidc/{provider}
                            GET /login/oidc/{provider}/callback
                            POST /logout
                            GET /register
                            POST /register
                            GET /reset/{secret}
                            POST /reset/{secret}
                            GET /setup/{secret}
                            POST /setup/{secret}
                            """), visitors(ALL, """
                            GET /news
                            GET /news/{id}
                            """), users(ALL, """
                            POST /confirm/{secret}
                            GET /login/join/link
                            POST /login/join/link
                            /settings/**
                            GET /api/v1/me
                            """), admins("""
                            /admin/**
                            GET /admin/users ? ?q={user}
                            """))
            .flatMap(List::stream)
            .toList();

    private SiteRouteLines() {}
}
