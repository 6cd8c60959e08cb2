package dev.gavel.site.contest.imports.plan;

import dev.gavel.blob.Blob;
import dev.gavel.site.authoring.imports.PreparedPackage;
import dev.gavel.site.contest.affiliation.OrganizationImage;
import dev.gavel.site.contest.imports.files.ContestDescription;
import java.util.List;
import java.util.Map;

/**
 * An upload, read.
 *
 * @param slug the contest that was asked for; empty to go by contest.yaml
 * @param packages all have ended
 * @param passwords by {@link BulkAccounts#key}
 */
public record ImportSource(
        String slug,
        ContestDescription description,
        List<NamedPackage> packages,
        List<StoredImage> images,
        Map<String, CheckedPassword> passwords) {

    /** A package, with where it lay in the upload. */
    public record NamedPackage(String path, PreparedPackage prepared) {}

    /** An image, with its contents in the blob store. */
    public record StoredImage(OrganizationImage image, Blob content) {}
}
