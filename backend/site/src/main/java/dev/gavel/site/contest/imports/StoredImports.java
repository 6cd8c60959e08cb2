package dev.gavel.site.contest.imports;

import static java.util.Objects.requireNonNullElse;

import dev.gavel.site.account.PersonalData;
import dev.gavel.site.account.RandomSecrets;
import dev.gavel.site.account.Viewer;
import dev.gavel.site.contest.imports.plan.CheckedPassword;
import dev.gavel.site.contest.imports.plan.ImportSource;
import dev.gavel.site.platform.web.RefusedException;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import javax.crypto.spec.SecretKeySpec;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.security.crypto.encrypt.AesGcmBytesEncryptor;
import org.springframework.security.crypto.encrypt.BytesEncryptor;
import org.springframework.stereotype.Component;
import tools.jackson.core.type.TypeReference;
import tools.jackson.databind.json.JsonMapper;

/**
 * The uploads that wait to be confirmed. Each opens only for its uploader, and only with the secret that is in its address.
 * The secret also encrypts it, so neither the database nor a backup holds a file's passwords.
 */
@Component
class StoredImports implements PersonalData {
    /** @param upload null once it is imported, when {@code imported} is its contest's slug */
    record Stored(@Nullable Upload upload, Map<String, CheckedPassword> passwords, String imported) {}

    private static final JsonMapper JSON = JsonMapper.shared();
    private static final TypeReference<Map<String, CheckedPassword>> PASSWORDS = new TypeReference<>() {};
    private static final String FRESH = "created_at > now() - interval '1 day'";

    private final JdbcClient jdbc;

    StoredImports(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    /** Returns its secret. */
    String add(Viewer uploader, Upload upload) {
        String secret = RandomSecrets.generate();
        jdbc.sql("insert into contest_import (id, account_id, upload, blobs) values (?, ?, ?, ?::json)")
                .params(RandomSecrets.hash(secret), uploader.id())
                .param(cipher(secret).encrypt(JSON.writeValueAsBytes(upload)))
                .param(JSON.writeValueAsString(upload.images().stream()
                        .map(ImportSource.StoredImage::content)
                        .toList()))
                .update();
        return secret;
    }

    Stored get(String secret, Viewer viewer) {
        return read(secret, viewer, "");
    }

    /** Until the transaction ends, so that it is imported once. */
    Stored lock(String secret, Viewer viewer) {
        return read(secret, viewer, " for update");
    }

    void addPasswords(String secret, Map<String, CheckedPassword> checked) {
        jdbc.sql("update contest_import set passwords = passwords || ?::jsonb where id = ? and imported is null")
                .params(JSON.writeValueAsString(checked), RandomSecrets.hash(secret))
                .update();
    }

    void markImported(String secret, String slug) {
        jdbc.sql("update contest_import set upload = null, blobs = '[]', passwords = '{}', imported = ? where id = ?")
                .params(slug, RandomSecrets.hash(secret))
                .update();
    }

    @Override
    public void erase(Erasure erasure) {
        jdbc.sql("delete from contest_import where account_id = ?")
                .param(erasure.accountId())
                .update();
    }

    @Scheduled(initialDelay = 6, fixedDelay = 60, timeUnit = TimeUnit.MINUTES)
    void forgetOld() {
        jdbc.sql("delete from contest_import where not " + FRESH).update();
    }

    private Stored read(String secret, Viewer viewer, String lock) {
        return jdbc.sql("select upload, passwords, imported from contest_import where id = ? and account_id = ? and "
                        + FRESH + lock)
                .params(RandomSecrets.hash(secret), viewer.id())
                .query((row, _) -> {
                    byte[] sealed = row.getBytes("upload");
                    return new Stored(
                            sealed == null
                                    ? null
                                    : JSON.readValue(cipher(secret).decrypt(sealed), Upload.class),
                            JSON.readValue(row.getString("passwords"), PASSWORDS),
                            requireNonNullElse(row.getString("imported"), ""));
                })
                .optional()
                .orElseThrow(() -> RefusedException.notFound(
                        "There is no such import. Files are kept for a day; upload them again."));
    }

    private static BytesEncryptor cipher(String secret) {
        return AesGcmBytesEncryptor.withSecretKey(new SecretKeySpec(DigestUtils.sha256(secret), "AES"))
                .build();
    }
}
