package dev.gavel.site.contest.award;

import dev.gavel.site.contest.ContestViewer;
import dev.gavel.standings.Award;
import dev.gavel.standings.AwardRules;
import dev.gavel.standings.Awards;
import dev.gavel.standings.Board;
import java.util.List;
import org.springframework.stereotype.Component;

/** Who wins what in a contest, as far as a viewer may know. */
@Component
public class ContestAwards {
    private final AwardSettings settings;

    ContestAwards(AwardSettings settings) {
        this.settings = settings;
    }

    /**
     * The awards on a board that the viewer may see, as {@link Awards#of} lists them. For all but the jury, the jury's
     * own awards are left out until the contest is over and unfrozen, which the contest's revision does not tell.
     */
    public List<Award> of(ContestViewer contestViewer, Board board) {
        // Whoever sees only their own row would win everything.
        if (!contestViewer.seesRivals())
            return Awards.of(new Board(board.rules(), List.of(), List.of()), AwardRules.NONE);
        AwardRules rules = settings.of(contestViewer.contestId());
        boolean told = contestViewer.jury() || contestViewer.contest().settled(contestViewer.now());
        return Awards.of(board, told ? rules : rules.withoutNamed());
    }
}
