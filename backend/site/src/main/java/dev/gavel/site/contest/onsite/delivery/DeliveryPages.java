package dev.gavel.site.contest.onsite.delivery;

import dev.gavel.site.contest.ContestAccess;
import dev.gavel.site.platform.live.LiveStreams;
import org.springframework.stereotype.Component;
import org.thymeleaf.ITemplateEngine;

/** Makes the {@link DeliveryPage} of a feature. */
@Component
public class DeliveryPages {
    private final ContestAccess access;
    private final DeliverySettingsStore settings;
    private final LiveStreams streams;
    private final ITemplateEngine templates;

    DeliveryPages(
            ContestAccess access, DeliverySettingsStore settings, LiveStreams streams, ITemplateEngine templates) {
        this.access = access;
        this.settings = settings;
        this.streams = streams;
        this.templates = templates;
    }

    public <T extends DeliveryItem> DeliveryPage<T> create(DeliveryPage.Source<T> source) {
        return new DeliveryPage<>(source, access, settings, streams, templates);
    }
}
