package dev.gavel.site.contest.imports;

import dev.gavel.site.contest.imports.plan.ImportSource;
import java.util.List;
import java.util.Map;

/**
 * What one request has brought. It is stored for a day at most, as JSON.
 *
 * @param slug the contest that was asked for; empty to go by contest.yaml
 * @param files those of a {@link ContestFileKind}, by path
 * @param packages the ids of the {@link PreparedPackage}s, by path
 * @param notes on the files that are left out
 */
record Upload(
        String slug,
        Map<String, byte[]> files,
        Map<String, Long> packages,
        List<ImportSource.StoredImage> images,
        List<String> notes) {}
