package dev.gavel.site.account.mail;

import dev.gavel.site.account.AccountDetails;
import dev.gavel.site.platform.translation.Messages;
import dev.gavel.site.platform.web.Form;
import dev.gavel.site.platform.web.Form.RefusalStatus;
import dev.gavel.site.platform.web.RefusedException;

/** Names one mailbox. */
@Form(refusedWith = RefusalStatus.ALWAYS_422)
record AddressForm(String email) {
    /** Throws {@link RefusedException} for anything but an address. */
    String address() {
        String address = AccountDetails.checkedEmail(email);
        if (address == null) throw RefusedException.invalidField("email", Messages.text("mail.address.missing"));
        return address;
    }

    /** Leaves out the address. */
    @Override
    public String toString() {
        return "AddressForm";
    }
}
