package dev.gavel.site.access;

import dev.gavel.site.account.Role;
import dev.gavel.site.platform.web.Assets;
import java.util.List;

/**
 * One of the application's routes, with what {@link RouteTable} says of it.
 *
 * @param role the least site-wide role that it needs; null if visitors may use it
 * @param beforeSignIn whether visitors may use it on a private site too
 */
public record Route(
        String method, String pattern, List<String> queries, Role role, ViewerKind who, boolean beforeSignIn) {
    /** Whether the site lets this role as far as the route's own checks. Null is a visitor's. */
    public boolean opensTo(Role held) {
        return role == null || (held != null && held.includes(role));
    }

    /** Assets pass no rule, and are open to all. */
    public boolean isAsset() {
        return Assets.PATTERNS.stream().anyMatch(assets -> pattern.startsWith(assets.replace("**", "")));
    }

    public boolean reads() {
        return method.equals("GET");
    }

    @Override
    public String toString() {
        return method + " " + pattern;
    }
}
