mod browsing;
mod contrast;
mod fit;
mod keys;
mod motion;
mod pinned;
mod pointer;
mod translations;
