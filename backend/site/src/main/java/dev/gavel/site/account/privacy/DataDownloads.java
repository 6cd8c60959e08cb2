package dev.gavel.site.account.privacy;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.gavel.site.account.Account;
import dev.gavel.site.account.AccountDetails;
import dev.gavel.site.account.PersonalData;
import dev.gavel.site.account.PersonalDetails;
import dev.gavel.site.account.Role;
import dev.gavel.site.platform.translation.Messages;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.util.List;
import java.util.zip.ZipOutputStream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/** Zips what the site holds of a person. */
@Component
class DataDownloads {

    private record AccountFile(
            String username,
            Role role,
            Instant createdAt,
            @JsonUnwrapped PersonalDetails details,
            @Nullable String listedEmail) {}

    private final AccountDetails details;
    private final List<PersonalData> features;
    private final JdbcClient db;
    private final JsonMapper json;

    DataDownloads(AccountDetails details, List<PersonalData> features, JdbcClient db, JsonMapper json) {
        this.details = details;
        this.features = features;
        this.db = db;
        this.json = json;
    }

    void write(Account account, OutputStream out) throws IOException {
        // Not closed after a failure, which would make part of an archive look whole.
        var zip = new ZipOutputStream(out);
        var archive = new ZipDataArchive(account.asViewer(), zip, db, json);
        try {
            writeOwnFiles(account, archive);
            features.forEach(feature -> feature.export(archive));
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
        zip.close();
    }

    private void writeOwnFiles(Account account, PersonalData.Archive archive) {
        archive.file(
                "README.txt", Messages.text("data.readme", account.username()).getBytes(UTF_8));
        archive.json(
                "account.json",
                new AccountFile(
                        account.username(),
                        account.role(),
                        account.createdAt(),
                        details.of(account.id()),
                        details.listedEmail(account.id()).orElse(null)));
        archive.rows(
                "account/api-tokens.json",
                "select name, created_at, last_used_at from api_token where account_id = :account order by id");
        // The details of what staff did are about other people.
        archive.rows("account/activity.json", """
                select at, action, case when own then detail end as detail from audit_entry
                where account_id = :account order by id""");
        archive.rows("authored.json", """
                select title, '/problems/' || slug as page from problem
                where owner_id = :account or :account = any(co_author_ids)
                union all select title, '/lists/' || id from problem_list where owner_id = :account order by 2""");
    }
}
