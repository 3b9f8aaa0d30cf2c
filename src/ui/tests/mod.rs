mod browsing;
mod contrast;
mod fit;
mod keys;
mod motion;
mod pointing;
mod translations;
