package dev.gavel.site.access;

import dev.gavel.site.account.Role;
import java.util.List;
import java.util.stream.Stream;

/** A line of {@link RouteTable}. Its role is null for visitors. */
record RouteLine(String text, Role role, ViewerKind who, boolean beforeSignIn) {
    String head() {
        return text.split(" \\?", 2)[0];
    }

    List<String> queries() {
        List<String> given = Stream.of(text.split(" \\?", -1)).skip(1).toList();
        return given.isEmpty() ? List.of("") : given;
    }

    boolean covers(String method, String pattern) {
        return head().endsWith("/**")
                ? (pattern + "/").startsWith(head().replace("**", ""))
                : head().equals(method + " " + pattern);
    }

    /** Open even on a private site. Name each route whole, so that no new one is let in unseen. */
    static List<RouteLine> beforeSignIn(String lines) {
        return lines.lines()
                .map(text -> new RouteLine(text, null, ViewerKind.ALL, true))
                .toList();
    }

    static List<RouteLine> visitors(ViewerKind who, String lines) {
        return lines(null, who, lines);
    }

    static List<RouteLine> users(ViewerKind who, String lines) {
        return lines(Role.USER, who, lines);
    }

    static List<RouteLine> authors(ViewerKind who, String lines) {
        return lines(Role.AUTHOR, who, lines);
    }

    static List<RouteLine> admins(String lines) {
        return lines(Role.ADMIN, ViewerKind.ALL, lines);
    }

    private static List<RouteLine> lines(Role role, ViewerKind who, String lines) {
        return lines.lines().map(text -> new RouteLine(text, role, who, false)).toList();
    }
}
