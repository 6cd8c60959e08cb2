package dev.gavel.site.contest.onsite.lockdown;

import dev.gavel.site.contest.Contest;
import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.http.server.PathContainer;
import org.springframework.web.util.pattern.PathPattern;
import org.springframework.web.util.pattern.PathPatternParser;

/** What a request's method and address mean to a lockdown. A route that is not named here is closed. */
final class LockdownRoutes {
    private record Line(String method, PathPattern pattern) {}

    /** Whatever the refusal, one can read it in another language, and sign out or in as someone else. */
    private static final List<Line> ALWAYS = lines("""
            * /language
            * /login
            POST /login/address
            POST /logout
            GET /help""");

    private static final List<Line> SIGNING_IN = lines("""
            * /login/code
            GET /login/oidc/**""");

    private static final List<Line> FRONT_PAGES = lines("""
            GET /
            GET /problems
            GET /contests""");

    private static final List<Line> OF_CONTEST = lines("""
            * /contests/{slug}/**
            * /api/contests/{slug}/**""");

    private static final List<Line> SUBMITTING = lines("""
            POST /problems/*/submissions
            POST /api/v1/problems/*/submissions""");

    private static final List<Line> PRINTING = lines("POST /api/printing/team");

    private static final List<Line> ENTERING = lines("""
            POST /contests/{slug}/enter
            POST /contests/{slug}/team/**
            POST /contests/{slug}/join/**""");

    private static final List<Line> ANSWERING = lines("""
            POST /contests/{slug}/lockdown/agree
            POST /contests/{slug}/leave""");

    private static final List<Line> STATEMENTS = lines("* /contests/{slug}/problems/**");

    /** With the lines below, all that is open to an entrant to whom the site is closed. */
    private static final List<Line> OPEN_IN_CONTEST = lines("""
            GET /contests/{slug}
            GET /contests/{slug}/events
            GET /contests/{slug}/problems/*
            GET /contests/{slug}/submissions
            * /contests/{slug}/clarifications
            GET /contests/{slug}/scoreboard
            GET /contests/{slug}/scoreboard/{part:chart|events|mine|projector}
            GET /contests/{slug}/results.csv
            GET /contests/{slug}/organizations/*/*
            POST /contests/{slug}/start
            POST /contests/{slug}/lockdown/agree
            * /contests/{slug}/print/**
            GET /api/contests/{slug}/**
            POST /api/contests/{slug}/submissions
            POST /api/contests/{slug}/clarifications""");

    private static final List<Line> OPEN_TO_CLIENTS = lines("""
            GET /api
            GET /api/
            GET /api/contests
            GET /api/contests/
            GET /team/submission/*""");

    private static final List<Line> OPEN_IN_PROBLEM = lines("""
            GET /problems/{slug}/statements/**
            GET /problems/{slug}/samples/*
            GET /problems/{slug}/attachments/**
            GET /problems/{slug}/inputs.zip
            POST /problems/{slug}/runs""");

    private static final List<Line> OPEN_SUBMITTING = lines("POST /problems/{slug}/submissions");

    private static final List<Line> OPEN_IN_SUBMISSION = lines("""
            GET /submissions/{id:\\d{1,18}}
            GET /submissions/{id:\\d{1,18}}/events
            GET /submissions/{id:\\d{1,18}}/files/*
            * /submissions/{id:\\d{1,18}}/counterexample/**""");

    private static final List<Line> OPEN_IN_TRIAL = lines("GET /runs/{id:\\d{1,18}}/events");
    private static final List<Line> SIGN_IN_PAGE = lines("* /login");

    private final String method;
    private final PathContainer path;
    private final @Nullable String query;

    LockdownRoutes(String method, String path, @Nullable String query) {
        this.method = method.equals("HEAD") ? "GET" : method;
        // Decoded as Spring MVC does it, so that no other spelling of an address gets by.
        PathContainer parsed = PathContainer.parsePath(path);
        this.path = isUnderVersion4(parsed)
                ? PathContainer.parsePath("/api" + parsed.subPath(4).value())
                : parsed;
        this.query = query;
    }

    static LockdownRoutes of(HttpServletRequest request) {
        return new LockdownRoutes(request.getMethod(), request.getRequestURI(), request.getQueryString());
    }

    boolean isAlwaysOpen() {
        return isAmong(ALWAYS);
    }

    boolean isSignInPage() {
        return isAmong(SIGN_IN_PAGE);
    }

    /** Where the logo and a sign-in lead. */
    boolean isFrontPage() {
        return isAmong(FRONT_PAGES);
    }

    boolean isPrinting() {
        return isAmong(PRINTING);
    }

    boolean uses(Contest contest) {
        return isAmong(OF_CONTEST, contest) || (isAmong(SUBMITTING) && names(contest));
    }

    boolean enters(Contest contest) {
        return isAmong(ENTERING, contest);
    }

    boolean agreesToOrLeaves(Contest contest) {
        return isAmong(ANSWERING, contest);
    }

    boolean readsProblemsOf(Contest contest) {
        return isAmong(STATEMENTS, contest);
    }

    /** To someone in a closed room, whom the contest's other rules then judge. */
    boolean isOpenInRoomOf(Contest contest) {
        return isAlwaysOpen() || isAmong(SIGNING_IN) || isAmong(OF_CONTEST, contest);
    }

    /** Submissions and trials aside, of which only the database can tell. */
    boolean isOpenTo(LockedEntrant entrant) {
        Contest contest = entrant.locked().contest();
        if (isAlwaysOpen() || isPrinting() || isAmong(OPEN_TO_CLIENTS) || isAmong(OPEN_IN_CONTEST, contest))
            return true;
        // Before their start, the answer would tell which problems the contest has.
        if (!entrant.locked().isRunning(entrant.now()) || entrant.time().start() == null) return false;
        return variable(OPEN_IN_PROBLEM, "slug")
                .or(() -> variable(OPEN_SUBMITTING, "slug").filter(_ -> names(contest)))
                .filter(entrant.locked().problems()::contains)
                .isPresent();
    }

    Optional<Long> submissionId() {
        return variable(OPEN_IN_SUBMISSION, "id").map(Long::valueOf);
    }

    Optional<Long> trialId() {
        return variable(OPEN_IN_TRIAL, "id").map(Long::valueOf);
    }

    /** By the query alone, since asking for a parameter could read the body. */
    private boolean names(Contest contest) {
        return ("contest=" + contest.slug()).equals(query);
    }

    private boolean isAmong(List<Line> lines) {
        return match(lines).isPresent();
    }

    private boolean isAmong(List<Line> lines, Contest contest) {
        return variable(lines, "slug").filter(contest.slug()::equals).isPresent();
    }

    private Optional<String> variable(List<Line> lines, String name) {
        return match(lines).map(found -> found.getUriVariables().get(name));
    }

    private Optional<PathPattern.PathMatchInfo> match(List<Line> lines) {
        for (Line line : lines) {
            if (!line.method.equals("*") && !line.method.equals(method)) continue;
            PathPattern.PathMatchInfo found = line.pattern.matchAndExtract(path);
            if (found != null) return Optional.of(found);
        }
        return Optional.empty();
    }

    /** DOMjudge's clients find the same routes under {@code /api/v4}. */
    private static boolean isUnderVersion4(PathContainer path) {
        List<PathContainer.Element> parts = path.elements();
        return parts.size() >= 4 && isSegment(parts.get(1), "api") && isSegment(parts.get(3), "v4");
    }

    private static boolean isSegment(PathContainer.Element element, String text) {
        return element instanceof PathContainer.PathSegment segment
                && segment.valueToMatch().equals(text);
    }

    private static List<Line> lines(String text) {
        return text.lines()
                .map(line -> line.split(" ", 2))
                .map(words -> new Line(words[0], PathPatternParser.defaultInstance.parse(words[1])))
                .toList();
    }
}
