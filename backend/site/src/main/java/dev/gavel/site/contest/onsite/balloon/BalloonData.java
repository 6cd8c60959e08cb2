package dev.gavel.site.contest.onsite.balloon;

import dev.gavel.packaging.archive.Archive;
import dev.gavel.site.account.PersonalData;
import org.springframework.stereotype.Component;

/** The balloons that a person carried. They stay after an erasure, under the placeholder, or teams would get them twice. */
@Component
class BalloonData implements PersonalData {
    @Override
    public void export(Archive archive) {
        archive.rows("contests/balloons-carried.json", """
                select slug as contest, state, changed_at from balloon join contest on id = contest_id
                where runner_id = :account order by changed_at""");
    }
}
