//! Takes the files that the Finder hands over. They come in an Apple event, and not as arguments.

use std::sync::OnceLock;

use objc2::ffi::class_addMethod;
use objc2::runtime::{AnyClass, AnyObject, Imp, Sel};
use objc2::sel;
use objc2_foundation::{NSArray, NSURL};

use crate::platform::user_event::{EventSender, UserEvent};

type OpenUrls = extern "C-unwind" fn(&AnyObject, Sel, &AnyObject, &NSArray<NSURL>);

static SENDER: OnceLock<EventSender> = OnceLock::new();

/// AppKit gives the files to the application's delegate. winit panics if its delegate is replaced,
/// so this adds the method to winit's class.
///
/// It must be called after the event loop is built, and before it runs.
pub fn listen(sender: EventSender) {
    SENDER.get_or_init(|| sender);

    let Some(class) = AnyClass::get(c"WinitApplicationDelegate") else {
        return log::warn!("winit has no delegate, so the Finder cannot open files");
    };

    // SAFETY: The types "v@:@@" are those of `OpenUrls` and of AppKit's method: no result, the
    // receiver, the selector and two objects.
    unsafe {
        class_addMethod(
            std::ptr::from_ref(class).cast_mut(),
            sel!(application:openURLs:),
            std::mem::transmute::<OpenUrls, Imp>(open_urls),
            c"v@:@@".as_ptr(),
        );
    }
}

/// The window shows one record, so it gets the first.
extern "C-unwind" fn open_urls(_: &AnyObject, _: Sel, _: &AnyObject, urls: &NSArray<NSURL>) {
    if let Some(path) = urls.iter().find_map(|url| url.to_file_path())
        && let Some(sender) = SENDER.get()
    {
        sender.send(UserEvent::FilePicked(path, crate::app::ImportPurpose::Open));
    }
}
