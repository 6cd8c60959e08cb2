package dev.gavel.site.contest.imports.files;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** All that a contest's files say. No id comes twice in a list, and no username or problem's label. */
public record ContestDescription(
        @Nullable ListedContest contest,
        List<ListedProblem> problems,
        List<ListedGroup> groups,
        List<ListedOrganization> organizations,
        List<ListedTeam> teams,
        List<ListedAccount> accounts) {

    /** Takes the files by path, each of some {@link ContestFileKind}. */
    public static ContestDescription read(Map<String, byte[]> files, Remarks remarks) {
        return new ContestFilesReader(files, remarks).read();
    }
}
