package dev.gavel.site.account.privacy;

import dev.gavel.site.account.PersonalData;
import dev.gavel.site.account.Viewer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Timestamp;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.ColumnMapRowMapper;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.support.JdbcUtils;
import tools.jackson.databind.json.JsonMapper;

/** Writes each file of a download to its reader at once. */
final class ZipDataArchive implements PersonalData.Archive {

    private static final Pattern UNSAFE = Pattern.compile("[\\p{Cntrl}\\\\:]|(?<![^/])\\.\\.?(?![^/])");

    private final Viewer owner;
    private final ZipOutputStream zip;
    private final JdbcClient db;
    private final JsonMapper json;

    ZipDataArchive(Viewer owner, ZipOutputStream zip, JdbcClient db, JsonMapper json) {
        this.owner = owner;
        this.zip = zip;
        this.db = db;
        this.json = json;
    }

    @Override
    public Viewer owner() {
        return owner;
    }

    @Override
    public void file(String path, byte[] content) {
        try {
            zip.putNextEntry(new ZipEntry(UNSAFE.matcher(path).replaceAll("_")));
            zip.write(content);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void json(String path, Object value) {
        file(path, json.writerWithDefaultPrettyPrinter().writeValueAsBytes(value));
    }

    @Override
    public void rows(String path, String query) {
        List<Map<String, @Nullable Object>> rows = db.sql(query)
                .param("account", owner.id())
                .query(new ColumnMapRowMapper() {
                    @Override
                    protected String getColumnKey(String column) {
                        return JdbcUtils.convertUnderscoreNameToPropertyName(column);
                    }

                    @Override
                    protected @Nullable Object getColumnValue(ResultSet row, int index) throws SQLException {
                        Object value = super.getColumnValue(row, index);
                        return value instanceof Timestamp time ? time.toInstant() : value;
                    }
                })
                .list();
        if (!rows.isEmpty()) json(path, rows);
    }
}
