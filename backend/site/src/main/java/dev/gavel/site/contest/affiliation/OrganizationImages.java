package dev.gavel.site.contest.affiliation;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.springframework.jdbc.core.SimplePropertyRowMapper;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The logos and flags of a contest's organizations. */
@Component
public class OrganizationImages {
    @SuppressWarnings("ArrayRecordComponent") // It is only passed on.
    public record Content(String mediaType, byte[] bytes) {}

    private final JdbcClient jdbc;

    OrganizationImages(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    /** The smallest first. */
    public List<OrganizationImage> of(long contestId) {
        return jdbc.sql("""
                        select organization_id, kind, file_name, media_type, width, height from organization_image
                        where contest_id = ? order by width, file_name""")
                .param(contestId)
                .query(new SimplePropertyRowMapper<>(OrganizationImage.class))
                .list();
    }

    public Optional<Content> content(long contestId, String organizationId, String fileName) {
        return jdbc.sql("""
                        select media_type, content from organization_image
                        where (contest_id, organization_id, file_name) = (?, ?, ?)""")
                .params(contestId, organizationId, fileName)
                .query((row, _) -> new Content(row.getString("media_type"), row.getBytes("content")))
                .optional();
    }

    /** The SHA-256 of each, under its organization's id, a slash and its file name. */
    public Map<String, String> digests(long contestId) {
        Map<String, String> digests = new HashMap<>();
        jdbc.sql(
                        "select organization_id || '/' || file_name, encode(sha256(content), 'hex') from organization_image where contest_id = ?")
                .param(contestId)
                .query(row -> {
                    digests.put(row.getString(1), row.getString(2));
                });
        return digests;
    }

    /** In place of one with its file name. Its organization must be stored. */
    public void save(long contestId, OrganizationImage image, byte[] content) {
        jdbc.sql("""
                        insert into organization_image values (?, ?, ?, ?, ?, ?, ?, ?)
                        on conflict (contest_id, organization_id, file_name) do update
                        set (kind, media_type, width, height, content)
                            = (excluded.kind, excluded.media_type, excluded.width, excluded.height, excluded.content)""")
                .params(contestId, image.organizationId(), image.kind().name(), image.fileName(), image.mediaType())
                .params(image.width(), image.height())
                .param(content)
                .update();
    }
}
