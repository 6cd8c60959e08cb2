package dev.gavel.site.contest.imports;

import dev.gavel.site.authoring.TestProblems;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.lang3.StringUtils;

/** A small contest's files, under usernames and ids that no other test has. */
public final class SampleFiles {
    private SampleFiles() {}

    public static Map<String, String> contest(String slug) {
        return new TreeMap<>(Map.of("contest.yaml", """
                id: %s
                name: Baltic Regional
                start_time: 2090-03-14T10:00:00+01
                duration: 5:00:00
                scoreboard_freeze_duration: 1:00:00
                penalty_time: 0:15:00
                medals: {gold: 1, silver: 2, bronze: 3}
                warning_message: Mind the gap
                """.formatted(slug)));
    }

    /** Lists SLUG-a and SLUG-b, and has a package for the first, with no time limit of its own. */
    public static Map<String, String> problems(String slug) {
        Map<String, String> files = new TreeMap<>(Map.of("problems.yaml", """
                - {id: %1$s-a, label: A, color: Forest Green, rgb: '#081', time_limit: 1.5}
                - {id: %1$s-b, label: b, name: {de: Später, en: Later}, color: red}
                """.formatted(slug)));
        TestProblems.files().forEach((path, text) -> files.put("problems/" + slug + "-a/" + path, text));
        files.remove("problems/" + slug + "-a/.timelimit");
        return files;
    }

    public static Map<String, String> teams() {
        return new TreeMap<>(Map.of(
                "groups.json",
                """
                [{"id": "3", "name": "Students"}, {"id": "hall", "name": "Hall B", "hidden": true},
                 {"id": "9", "name": "Companies", "hidden": true}]""",
                "organizations.json",
                """
                [{"id": "lu", "icpc_id": "42", "name": "LU", "formal_name": "Lund University", "country": "SWE"},
                 {"id": "lu2", "name": "Lund University", "country": "dk"}]""",
                "teams.json",
                """
                [{"id": 4, "icpc_id": "447047", "label": "T4", "name": "Ångström", "group_ids": ["3", "hall"],
                  "organization_id": "lu", "location": {"description": "Row 2"}},
                 {"id": "5", "name": "<b>Bold</b>", "group_ids": ["9"], "organization_id": "lu2"}]""",
                "organizations/lu/logo.svg",
                "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 56 40'/>"));
    }

    /** PREFIX-004 is of team 4, and PREFIX-judge of the jury. The prefix must have no digit. */
    public static Map<String, String> accounts(String prefix) {
        return new TreeMap<>(Map.of("accounts.tsv", """
                accounts\t1
                team\tÅngström\t%1$s-004\tP3xm33imve\t10.10.2.4
                admin\tJo Doe\t%1$s-judge\tUf4PYRA7mJ
                """.formatted(prefix)));
    }

    /** The name with letters for its digits. */
    public static String withoutDigits(String name) {
        return StringUtils.replaceChars(name, "0123456789", "abcdefghij");
    }

    @SafeVarargs
    public static Map<String, String> all(Map<String, String>... parts) {
        Map<String, String> files = new TreeMap<>();
        for (Map<String, String> part : parts) files.putAll(part);
        return files;
    }
}
