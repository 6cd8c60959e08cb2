package dev.gavel.site.account;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpMethod;
import org.springframework.http.server.PathContainer;
import org.springframework.web.util.pattern.PathPattern;
import org.springframework.web.util.pattern.PathPatternParser;

/**
 * Who may reach which route. The most specific pattern that matches decides, so the order of features does not matter;
 * a route that no rule matches is closed to everyone. A rule for GET covers HEAD.
 */
public final class RouteRegistry {
    /** The outcome for one request. */
    public enum Access {
        ALLOWED,
        /** A visitor, on a route that a private site closes. */
        ALLOWED_IF_PUBLIC,
        REFUSED,
        WRONG_METHOD,
        UNKNOWN
    }

    private record Rule(
            PathPattern pattern,
            @Nullable HttpMethod method,
            @Nullable Role role,
            boolean beforeSignIn) {
        boolean covers(HttpMethod asked) {
            return method == null || method.equals(asked.equals(HttpMethod.HEAD) ? HttpMethod.GET : asked);
        }

        Access access(@Nullable Viewer viewer) {
            if (role == null) return viewer != null || beforeSignIn ? Access.ALLOWED : Access.ALLOWED_IF_PUBLIC;
            return viewer != null && viewer.role().includes(role) ? Access.ALLOWED : Access.REFUSED;
        }
    }

    private static final Comparator<Rule> PRECEDENCE = Comparator.comparing(
                    Rule::pattern, PathPattern.SPECIFICITY_COMPARATOR)
            .thenComparing(rule -> rule.method() == null)
            .thenComparing(Rule::role, Comparator.nullsLast(Comparator.reverseOrder()))
            .thenComparing(Rule::beforeSignIn);

    private final List<Rule> rules = new ArrayList<>();

    public RouteRegistry(List<RouteRules> features) {
        features.forEach(feature -> feature.declare(this));
    }

    /** Opens routes to everyone, visitors included unless the site is private. */
    public RouteRegistry anyone(HttpMethod method, String... patterns) {
        return add(null, false, method, patterns);
    }

    /** Opens routes to everyone, even on a private site. They are the ways in, and must show nothing else. */
    public RouteRegistry beforeSignIn(HttpMethod method, String... patterns) {
        return add(null, true, method, patterns);
    }

    /** Opens routes to accounts with at least this role. {@link Role#USER} is anyone who is signed in. */
    public RouteRegistry require(Role role, HttpMethod method, String... patterns) {
        return add(role, false, method, patterns);
    }

    /** The same, for every method. */
    public RouteRegistry require(Role role, String... patterns) {
        return add(role, false, null, patterns);
    }

    private RouteRegistry add(
            @Nullable Role role, boolean beforeSignIn, @Nullable HttpMethod method, String... patterns) {
        for (String pattern : patterns) {
            rules.add(new Rule(PathPatternParser.defaultInstance.parse(pattern), method, role, beforeSignIn));
        }
        return this;
    }

    public Access access(HttpMethod method, String path, @Nullable Viewer viewer) {
        List<Rule> matching = matching(path);
        return matching.stream()
                .filter(rule -> rule.covers(method))
                .min(PRECEDENCE)
                .map(rule -> rule.access(viewer))
                .orElse(matching.isEmpty() ? Access.UNKNOWN : Access.WRONG_METHOD);
    }

    /** The methods that rules name for a path. */
    public List<String> methods(String path) {
        return matching(path).stream()
                .<String>mapMulti((rule, names) -> {
                    if (rule.method() != null) names.accept(rule.method().name());
                })
                .distinct()
                .toList();
    }

    private List<Rule> matching(String path) {
        var parsed = PathContainer.parsePath(path);
        return rules.stream().filter(rule -> rule.pattern().matches(parsed)).toList();
    }
}
