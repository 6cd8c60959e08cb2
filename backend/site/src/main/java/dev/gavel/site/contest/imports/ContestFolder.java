package dev.gavel.site.contest.imports;

import dev.gavel.site.contest.imports.files.ContestFileKind;
import dev.gavel.site.contest.imports.files.ImageFile;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Which files of a contest's folder an import reads, besides its packages. */
public final class ContestFolder {
    private static final Set<ContestFileKind> PEOPLE = Set.of(
            ContestFileKind.TEAMS, ContestFileKind.ACCOUNTS, ContestFileKind.GROUPS, ContestFileKind.ORGANIZATIONS);

    private ContestFolder() {}

    /** Whether these are the files of one contest, and not of a collection, with its settings and any of its people. */
    public static boolean isContestWithPeople(List<String> paths) {
        long contests = paths.stream()
                .filter(path -> ContestFileKind.of(path).equals(Optional.of(ContestFileKind.CONTEST)))
                .map(path -> path.substring(0, path.lastIndexOf('/') + 1))
                .distinct()
                .count();
        return contests == 1
                && paths.stream()
                        .flatMap(path -> ContestFileKind.of(path).stream())
                        .anyMatch(PEOPLE::contains);
    }

    /** Whether it is one of contest.yaml, teams.tsv and the like. */
    public static boolean describesContest(String path) {
        return ContestFileKind.of(path).isPresent();
    }

    public static boolean isRead(String path) {
        return describesContest(path) || ImageFile.isOne(path);
    }
}
