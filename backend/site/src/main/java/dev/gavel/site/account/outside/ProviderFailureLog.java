package dev.gavel.site.account.outside;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.gavel.site.platform.translation.Messages;
import dev.gavel.site.platform.web.RefusedException;
import java.time.Duration;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/** Tells the operator why sign-ins fail, once a minute for each provider, since any visitor can start one. */
@Component
public class ProviderFailureLog {
    private static final Logger log = LoggerFactory.getLogger(ProviderFailureLog.class);

    private final Cache<String, Boolean> recent =
            Caffeine.newBuilder().expireAfterWrite(Duration.ofMinutes(1)).build();

    /** Returns what the person who was signing in is told. */
    public RefusedException report(String providerLabel, ProviderFailure failure) {
        if (recent.asMap().putIfAbsent(providerLabel, true) == null) {
            log.warn("Signing in with {} failed; run `gavel doctor`. {}", providerLabel, failure.getMessage());
        }
        return new RefusedException(
                RefusedException.Reason.UNAVAILABLE, Messages.text("outside.refused.down", providerLabel));
    }
}
