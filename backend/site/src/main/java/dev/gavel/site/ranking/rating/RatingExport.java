package dev.gavel.site.ranking.rating;

import dev.gavel.site.account.PersonalData;
import org.springframework.stereotype.Component;

/** A person's ratings. They outlast an erasure, since everyone else's are computed against them. */
@Component
class RatingExport implements PersonalData {

    @Override
    public void export(Archive archive) {
        archive.rows("ratings.json", """
                select slug as contest, ended_at, rank, old_rating, new_rating
                from rating_change join rated_contest using (contest_id) join contest c on c.id = contest_id
                where account_id = :account order by ended_at""");
    }
}
