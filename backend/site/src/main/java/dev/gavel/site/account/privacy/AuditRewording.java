package dev.gavel.site.account.privacy;

import static dev.gavel.site.account.PersonalData.ERASED;
import static java.util.stream.Collectors.joining;

import dev.gavel.site.account.AuditLog;
import dev.gavel.site.account.PersonalData;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Takes one person out of the entries of one log, the site's or a contest's. An entry about them keeps what was done,
 * by whom and when, and loses what was typed about them. Give it the newest entry first: it follows an entrant's
 * renamings back in time.
 */
final class AuditRewording {

    /**
     * What the person is in a contest.
     *
     * @param entrantNames by which they, and nobody else, are known as an individual
     * @param runIds of their individual entrants
     * @param tookPart whether texts that others typed there are searched for their names
     */
    record Part(Set<String> entrantNames, Set<Long> runIds, boolean entered, boolean tookPart) {}

    private static final String WROTE_TO = "Wrote to ";
    private static final Pattern HEAD = Pattern.compile("^[^:]+");
    private static final Pattern TAIL = Pattern.compile("(?<=: )[^:]+$");
    private static final Pattern RENEWED = Pattern.compile("(?<=\\()[^()]+(?=\\)\\.$)");
    private static final Pattern MEMBERS = Pattern.compile("(?<=accounts “)[^”]+");
    private static final Pattern INDIVIDUAL = Pattern.compile("(.*?): name “.*”; an individual; accounts “([^”]+)”.*");
    private static final Pattern RENAMING = Pattern.compile("(.*?): name “(.*?)”(?:;.*)?");
    private static final Pattern RUN =
            Pattern.compile("Run (\\d{1,18}) by .*?( on [^\\s:.]+(?:: .*?)?\\. Reason: ).*", Pattern.DOTALL);
    private static final Pattern REASON = Pattern.compile("(?<= Reason: ).*", Pattern.DOTALL);

    private final PersonalData.Erasure person;
    private final @Nullable Part part;
    private final Set<String> entrantNames;

    /** @param part null for the site's log */
    AuditRewording(PersonalData.Erasure person, @Nullable Part part) {
        this.person = person;
        this.part = part;
        this.entrantNames = new HashSet<>(part == null ? Set.of() : part.entrantNames());
    }

    AuditLog.Rewording of(long id, String action, String detail) {
        if (!action.startsWith(WROTE_TO)) return new AuditLog.Rewording(id, action, detail(action, detail));
        String recipient = action.substring(WROTE_TO.length());
        return isUsername(recipient) || entrantNames.stream().anyMatch(recipient::equalsIgnoreCase)
                ? new AuditLog.Rewording(id, WROTE_TO + person.placeholder(), ERASED)
                : new AuditLog.Rewording(id, WROTE_TO + typed(recipient), typed(detail));
    }

    private String detail(String action, String detail) {
        return switch (action) {
            // These name things that stay.
            case "Created a group",
                    "Renamed a group",
                    "Deleted a group",
                    "Admitted a group",
                    "Stopped admitting a group",
                    "Created the contest",
                    "Created a problem list",
                    "Changed a problem list",
                    "Deleted a problem list",
                    "Published news",
                    "Edited news",
                    "Deleted news",
                    "Changed the site",
                    "Deleted a contest",
                    "Changed the settings",
                    "Added a problem",
                    "Changed a problem",
                    "Removed a problem" -> detail;
            case "Named a member of the jury", "Named a tester", "Named a runner", "Removed a member of staff" ->
                usernames(HEAD, detail);
            case "Added to a group", "Removed from a group" -> usernames(TAIL, detail);
            case "Imported accounts", "Imported entrants", "Imported a group's members" -> usernames(RENEWED, detail);
            case "Added an entrant", "Changed an entrant", "Removed an entrant" -> entrant(detail);
            case "Disqualified an entrant", "Reinstated an entrant" -> addressed("", detail);
            case "Answered a question", "Changed an answer" ->
                detail.startsWith("To everyone: ") ? typed(detail) : addressed("To ", detail);
            // It quotes a question, and nothing tells any more whose that was.
            case "Deleted a clarification" -> part != null && part.entered() ? ERASED : typed(detail);
            case "Overrode a result", "Lifted an override", "Ignored a run", "Counted a run again" -> run(detail);
            case "Started a rejudge", "Applied a rejudge", "Cancelled a rejudge" -> rejudge(detail);
            // The site's other entries begin with the usernames that they are about.
            default -> typed(part == null ? usernames(HEAD, detail) : detail);
        };
    }

    private String entrant(String detail) {
        Matcher individual = INDIVIDUAL.matcher(detail);
        if (individual.matches() && isUsername(individual.group(2))) entrantNames.add(individual.group(1));
        Matcher renaming = RENAMING.matcher(detail);
        if (renaming.matches() && entrantNames.contains(renaming.group(2))) entrantNames.add(renaming.group(1));
        boolean anothers = individual.matches() && !isUsername(individual.group(2));
        return anothers ? detail : addressed("", usernames(MEMBERS, detail));
    }

    /** For a detail that is an entrant's name, perhaps with a colon and more after it. */
    private String addressed(String start, String detail) {
        for (String name : entrantNames) {
            if (detail.equals(start + name)) return start + person.placeholder();
            if (detail.startsWith(start + name + ": ")) return start + person.placeholder() + ": " + ERASED;
        }
        return typed(detail);
    }

    private String run(String detail) {
        Matcher run = RUN.matcher(detail);
        return part != null && run.matches() && part.runIds().contains(Long.parseLong(run.group(1)))
                ? "Run " + run.group(1) + " by " + person.placeholder() + run.group(2) + ERASED
                : typed(detail);
    }

    private String rejudge(String detail) {
        String reworded = detail.replaceFirst(
                "(?<=[:·] by )" + Pattern.quote(person.username()) + "(?= · |\\. Reason: |$)", person.placeholder());
        boolean theirs = !reworded.equals(detail);
        return REASON.matcher(reworded)
                .replaceFirst(reason -> Matcher.quoteReplacement(theirs ? ERASED : typed(reason.group())));
    }

    /** Where the pattern finds a list of usernames, which may have been cut short with dots. */
    private String usernames(Pattern list, String detail) {
        return list.matcher(detail)
                .replaceFirst(found ->
                        Matcher.quoteReplacement(Stream.of(found.group().split(", ", -1))
                                .map(name -> isUsername(name) || name.equalsIgnoreCase(person.username() + "...")
                                        ? person.placeholder()
                                        : name)
                                .collect(joining(", "))));
    }

    private boolean isUsername(String name) {
        return name.equalsIgnoreCase(person.username());
    }

    private String typed(String text) {
        return part == null || part.tookPart() ? person.withoutNames(text) : text;
    }
}
