package dev.gavel.site.contest.onsite.delivery;

import dev.gavel.site.platform.web.Cleaning;
import java.util.Map;

/**
 * What a runner's page is asked to show.
 *
 * @param seat a {@link DeskFilter}
 * @param done whether it lists what is finished
 */
public record DeliveryQuery(String seat, boolean done) {
    public static DeliveryQuery of(Map<String, String> parameters) {
        return new DeliveryQuery(
                Cleaning.LINE.apply(parameters.getOrDefault("seat", "")), "done".equals(parameters.get("show")));
    }
}
