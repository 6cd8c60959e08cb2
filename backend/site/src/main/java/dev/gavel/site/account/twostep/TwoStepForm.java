package dev.gavel.site.account.twostep;

import dev.gavel.site.platform.web.Cleaned;
import dev.gavel.site.platform.web.Cleaning;
import dev.gavel.site.platform.web.Form;
import dev.gavel.site.platform.web.Form.RefusalStatus;

/**
 * A code.
 *
 * @param current the password, which only turning it on asks for
 */
@Form(refusedWith = RefusalStatus.ALWAYS_422)
record TwoStepForm(String code, @Cleaned(Cleaning.NONE) String current) {
    static final TwoStepForm EMPTY = new TwoStepForm("", "");

    TypedCode typed() {
        return TypedCode.of(code);
    }

    /** Leaves out both. */
    @Override
    public String toString() {
        return "TwoStepForm";
    }
}
