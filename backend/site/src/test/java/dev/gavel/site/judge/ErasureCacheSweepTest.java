package dev.gavel.site.judge;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gavel.blob.Blob;
import dev.gavel.blob.DiskCache;
import dev.gavel.site.account.Role;
import dev.gavel.site.platform.web.SiteTest;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributeView;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.transaction.support.TransactionTemplate;

class ErasureCacheSweepTest extends SiteTest {

    @Autowired
    ErasureCacheSweep sweep;

    @Autowired
    TransactionTemplate transaction;

    @Test
    void whatHasNotBeenUsedSinceAnErasureGoesOnce(@TempDir Path folder) {
        var cache = new DiskCache(folder, 1 << 20);
        long id = account(Role.USER).id();
        Blob inUse = cache.put("a test");
        Blob source = unused(cache, "a source");
        // Rolled back, so that the site's own judge keeps its cache.
        transaction.executeWithoutResult(status -> {
            status.setRollbackOnly();
            db.sql("update account set erased_at = now(), disabled = true, password_hash = null where id = ?")
                    .param(id)
                    .update();
            sweep.sweep(cache);
            assertThat(cache.path(source)).as("while a job may still use it").exists();

            db.sql("update account set erased_at = now() - interval '76 minutes' where id = ?")
                    .param(id)
                    .update();
            sweep.sweep(cache);
            assertThat(cache.path(source)).doesNotExist();
            assertThat(cache.path(inUse)).exists();

            Blob later = unused(cache, "another's source");
            sweep.sweep(cache);
            assertThat(cache.path(later)).exists();
        });
    }

    private static Blob unused(DiskCache cache, String content) {
        Blob blob = cache.put(content);
        try {
            Files.getFileAttributeView(cache.path(blob), BasicFileAttributeView.class)
                    .setTimes(null, FileTime.from(Instant.now().minus(Duration.ofMinutes(77))), null);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return blob;
    }
}
