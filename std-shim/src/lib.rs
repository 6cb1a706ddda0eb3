//! The float API.
