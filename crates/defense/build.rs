include!("../game/embed.rs");

fn main() -> Result<(), Box<dyn std::error::Error>> {
    embed_toml_as_json("../../samples/defense")
}
