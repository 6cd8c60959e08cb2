package dev.gavel.benchmarks.pages;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** The kinds of page that are measured, and the ways in which people ask for them. */
enum MeasuredPage {
    PROBLEM_LIST("The problem list"),
    PROBLEM("A problem"),
    SUBMISSIONS("Submission lists"),
    PROFILE("A profile"),
    LEADERBOARD("The leaderboard");

    /** An address, and text without which its reply is not the page that was meant, or is an empty list. */
    record Request(String path, String expected) {}

    private final String label;

    MeasuredPage(String label) {
        this.label = label;
    }

    String label() {
        return label;
    }

    /** One for each way. Equal generators give addresses that are alike in archives of different sizes. */
    List<Request> requests(ArchiveSize size, Random random) {
        return switch (this) {
            case PROBLEM_LIST -> catalogue(size, random);
            case PROBLEM -> {
                int problem = size.problem(random);
                yield List.of(new Request("/problems/p" + problem, " " + problem + "</h1>"));
            }
            case SUBMISSIONS -> submissionLists(size, random);
            // Anyone, someone who was seen in a list, and someone from the top of the leaderboard.
            case PROFILE ->
                Stream.of(1 + upTo(size.users(), random), size.user(random), 1 + upTo(50, random))
                        .map(user -> new Request("/users/user" + user, "<h1>user" + user + "</h1>"))
                        .toList();
            case LEADERBOARD ->
                showing(
                        "data-rank=",
                        "/leaderboard?",
                        "period=all",
                        "period=month",
                        "period=week",
                        "page=" + (2 + upTo(size.users() / 60, random)));
        };
    }

    private static List<Request> catalogue(ArchiveSize size, Random random) {
        String page = "&page=" + (1 + upTo(size.problems() / 60, random));
        return showing(
                "class=\"problem-title\"",
                "/problems?",
                "",
                "sort=newest" + page,
                "sort=title" + page,
                "sort=difficulty" + page,
                "tag=topic" + upTo(11, random),
                "difficulty=" + oneOf(random, "easy", "medium", "hard"),
                "q=" + oneOf(random, "paths", "trees", "coins", "robots"),
                "q=" + oneOf(random, "lucky", "magic", "broken") + "+" + oneOf(random, "cards", "towers", "topic"),
                "status=" + oneOf(random, "unsolved", "untried"));
    }

    private static List<Request> submissionLists(ArchiveSize size, Random random) {
        String verdict = "verdict=" + oneOf(random, "AC", "WA", "TLE", "RTE", "CE", "MLE");
        return showing(
                "id=\"submission-",
                "/submissions?",
                "",
                "page=" + (2 + upTo(40, random)),
                "before=" + (100 + upTo(size.submissions(), random)),
                "problem=p" + size.problem(random),
                "problem=p" + size.problem(random) + "&verdict=" + oneOf(random, "AC", "WA"),
                "user=user" + size.user(random),
                verdict,
                verdict + "&language=" + oneOf(random, "cpp", "python", "java", "c"),
                "verdict=PENDING");
    }

    private static List<Request> showing(String expected, String path, String... queries) {
        return Stream.of(queries)
                .map(query -> new Request(path + query, expected))
                .toList();
    }

    /** Unlike {@link Random#nextInt(int)}, it gives the same share of any bound. */
    private static int upTo(int bound, Random random) {
        return (int) (bound * random.nextDouble());
    }

    private static String oneOf(Random random, String... choices) {
        return choices[upTo(choices.length, random)];
    }
}
