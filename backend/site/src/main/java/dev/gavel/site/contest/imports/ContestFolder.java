package dev.gavel.site.contest.imports;

import dev.gavel.site.contest.imports.files.ContestFileKind;
import dev.gavel.site.contest.imports.files.ImageFile;

/** Which files of a contest's folder an import reads, besides its packages. */
public final class ContestFolder {
    private ContestFolder() {}

    /** Whether it is one of contest.yaml, teams.tsv and the like. */
    public static boolean describesContest(String path) {
        return ContestFileKind.of(path).isPresent();
    }

    public static boolean isRead(String path) {
        return describesContest(path) || ImageFile.isOne(path);
    }
}
