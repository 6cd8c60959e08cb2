package dev.gavel.site.access;

import static dev.gavel.site.access.RouteLine.authors;
import static dev.gavel.site.access.RouteLine.users;
import static dev.gavel.site.access.RouteLine.visitors;
import static dev.gavel.site.access.ViewerKind.ALL;
import static dev.gavel.site.access.ViewerKind.GROUP;
import static dev.gavel.site.access.ViewerKind.JURY;
import static dev.gavel.site.access.ViewerKind.OWNER;
import static dev.gavel.site.access.ViewerKind.READERS;
import static dev.gavel.site.access.ViewerKind.RUNNERS;
import static dev.gavel.site.access.ViewerKind.TEAM_AND_JURY;
import static dev.gavel.site.access.ViewerKind.WATCHERS;

import java.util.List;
import java.util.stream.Stream;

/** {@link RouteTable}'s lines for problems, submissions, contests, groups and lists. */
final class SolvingRouteLines {
    static final List<RouteLine> LINES = Stream.of(
                    visitors(ALL, """
                            GET /
                            GET /help
                            GET /contests ? ?mine=true
                            GET /leaderboard ? ?period=week
                            GET /leaderboard/ratings
                            GET /lists
                            GET /problems ? ?q={problem}
                            GET /submissions ? ?user={user} ?problem={problem}
                            GET /users/{name}
                            GET /users/{name}/ratings
                            GET /api
                            GET /api/
                            GET /api/contests
                            GET /api/contests/
                            GET /api/openapi.json
                            GET /api/v4
                            GET /api/v4/
                            GET /api/v4/contests
                            GET /api/v4/contests/
                            GET /api/v1/languages
                            GET /api/v1/leaderboard
                            GET /api/v1/lists
                            GET /api/v1/problems ? ?q={problem}
                            GET /api/v1/ratings
                            GET /api/v1/submissions ? ?user={user}&verdict=AC ?problem={problem}
                            """),
                    visitors(WATCHERS, """
                            GET /contests/{slug}
                            GET /contests/{slug}/clarifications
                            GET /contests/{slug}/events
                            GET /contests/{slug}/ratings
                            GET /contests/{slug}/scoreboard ? ?at=260 ?view=public
                            GET /contests/{slug}/scoreboard/chart ? ?at=260
                            GET /contests/{slug}/scoreboard/events
                            GET /contests/{slug}/scoreboard/mine
                            GET /contests/{slug}/scoreboard/projector
                            /api/contests/{slug}/**
                            GET /api/contests/{slug}/event-feed ?stream=false
                            /api/v4/contests/{slug}/**
                            GET /api/v4/contests/{slug}/event-feed ?stream=false
                            """),
                    visitors(READERS, """
                            GET /contests/{slug}/problems/{label}
                            GET /contests/{slug}/problems/all.pdf
                            GET /contests/{slug}/results.csv
                            GET /contests/{slug}/organizations/{id}/{file}
                            GET /problems/{slug}
                            GET /problems/{slug}/attachments/{path}
                            GET /problems/{slug}/best
                            GET /problems/{slug}/inputs.zip
                            GET /problems/{slug}/samples/{number}.{part}
                            GET /problems/{slug}/statements/{language}/{path}
                            GET /api/v1/problems/{slug}
                            """),
                    visitors(TEAM_AND_JURY, """
                            GET /submissions/{id}
                            GET /submissions/{id}/events
                            GET /api/v1/submissions/{id}
                            GET /api/v1/submissions/{id}/events
                            """),
                    visitors(GROUP, """
                            GET /lists/{id}
                            GET /api/v1/lists/{id}
                            """),
                    users(ALL, """
                            GET /groups
                            GET /rejudges ? ?problem={problem}&user={user}
                            POST /rejudges
                            GET /rejudges/matches ?verdict=AC
                            GET /runs/{id}/events
                            GET /api/v4/users
                            GET /api/v1/calls/{id}
                            POST /api/printing/team
                            POST /api/v4/printing/team
                            POST /api/v1/grade
                            POST /api/v1/run
                            """),
                    users(WATCHERS, """
                            GET /contests/{slug}/submissions
                            POST /contests/{slug}/clarifications
                            POST /contests/{slug}/enter
                            POST /contests/{slug}/leave
                            POST /contests/{slug}/lockdown/agree
                            GET /contests/{slug}/print
                            POST /contests/{slug}/print
                            POST /contests/{slug}/print/submission ?submission=0&file=1
                            POST /contests/{slug}/start
                            /contests/{slug}/team/**
                            /contests/{slug}/join/**
                            POST /contests/{slug}/virtual
                            POST /api/contests/{slug}/clarifications
                            POST /api/contests/{slug}/submissions
                            POST /api/v4/contests/{slug}/clarifications
                            POST /api/v4/contests/{slug}/submissions
                            """),
                    users(READERS, """
                            POST /problems/{slug}/runs
                            POST /problems/{slug}/submissions
                            POST /api/v1/problems/{slug}/submissions
                            """),
                    users(TEAM_AND_JURY, """
                            GET /submissions/{id}/files/{number}
                            GET /api/v1/submissions/{id}/source
                            GET /team/submission/{id}
                            """),
                    users(RUNNERS, """
                            /contests/{slug}/balloons/**
                            POST /contests/{slug}/balloons ?entrant=1&problem=1&action=TAKE
                            /contests/{slug}/printouts/**
                            POST /contests/{slug}/printouts/{id} ?action=TAKE
                            """),
                    users(JURY, """
                            /contests/{slug}/entrants/**
                            POST /contests/{slug}/entrants/{id}/disqualified ?disqualified=true
                            /contests/{slug}/jury/**
                            /contests/{slug}/printouts/quotas/**
                            /contests/{slug}/resolver/**
                            GET /contests/{slug}/results
                            GET /contests/{slug}/results.html ? ?view=jury
                            GET /contests/{slug}/results.tsv ?provisional=true
                            /rejudges/{id}/**
                            GET /contests/{slug}/sources.zip
                            POST /contests/{slug}/ratings
                            POST /contests/{slug}/scoreboard/freeze
                            POST /contests/{slug}/scoreboard/unfreeze
                            GET /api/contests/{slug}/submissions/{id}/files
                            GET /api/v4/contests/{slug}/submissions/{id}/files
                            GET /api/v4/contests/{slug}/submissions/{id}/source-code
                            PATCH /api/contests/{slug}
                            PATCH /api/contests/{slug}/
                            PATCH /api/v4/contests/{slug}
                            PATCH /api/v4/contests/{slug}/
                            /submissions/{id}/counterexample/**
                            /api/v1/submissions/{id}/counterexample/**
                            """),
                    users(OWNER, """
                            POST /contests/{slug}/entrants/groups ?group=1&admitted=false
                            /problems/{slug}/editorial/**
                            """),
                    users(GROUP, """
                            GET /groups/{id}
                            """),
                    authors(ALL, """
                            /authoring/**
                            POST /authoring/imports/{id}/retry ?slug=again
                            /contest-import/**
                            POST /groups
                            GET /lists/new
                            POST /lists/new
                            POST /lists/preview
                            GET /lists/suggestions ?q={problem} ?q=secret
                            /api/v1/imports/**
                            /api/v1/contests/imports/**
                            POST /api/v4/contests
                            /api/v1/tasks/**
                            GET /api/v1/tasks ?id=none
                            """),
                    authors(OWNER, """
                            /authoring/problems/{slug}/**
                            /authoring/drafts/{id}/**
                            GET /authoring/drafts/{id}/files/{sha256} ?name=1.in
                            GET /authoring/drafts/{id}/tests/one ?test=secret/1
                            POST /authoring/problems/{slug}/visibility ?published=true
                            /contests/{slug}/settings/**
                            POST /api/v4/contests/{slug}/problems
                            POST /api/v4/contests/{slug}/problems/add-data
                            POST /api/v4/contests/{slug}/problemset
                            /groups/{id}/**
                            POST /groups/{id}/members/remove ?account=1
                            POST /lists/{id}/delete
                            GET /lists/{id}/edit
                            POST /lists/{id}/edit ?title=Mine&audience=PUBLIC&revision=1
                            GET /lists/{id}/grid ?group={group}
                            GET /lists/{id}/grid.csv ?group={group}
                            PATCH /api/v1/problems/{slug}
                            /api/v1/problems/{slug}/report-script/**
                            /api/v1/problems/{slug}/verification/**
                            GET /api/v1/problems/{slug}/export
                            """))
            .flatMap(List::stream)
            .toList();

    private SolvingRouteLines() {}
}
