//! Sorts a WebAssembly module's functions by name, and drops the names.
//!
//! The copies of a generic function then stand side by side, within gzip's short reach.

use std::convert::Infallible;

use anyhow::Result;
use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{
    CodeSectionReader, CustomSectionReader, FunctionSectionReader, KnownCustom, Name, Parser,
    Payload, TypeRef,
};

struct Order {
    /// Imported functions have the first indices, and keep them.
    imported: u32,
    /// For each new place among the module's own functions the old one, and the other way round.
    old: Vec<usize>,
    new: Vec<u32>,
}

pub fn by_name(wasm: &[u8]) -> Result<Vec<u8>> {
    let (mut imported, mut names) = (0, Vec::new());
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    imported += u32::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::FunctionSection(functions) => names = vec![""; functions.count() as usize],
            Payload::CustomSection(section) => {
                let KnownCustom::Name(lists) = section.as_known() else { continue };
                for list in lists {
                    let Name::Function(list) = list? else { continue };
                    for naming in list {
                        let naming = naming?;
                        if let Some(place) = naming.index.checked_sub(imported) {
                            names[place as usize] = naming.name;
                        }
                    }
                }
            }
            _ => {}
        }
    }
    let (mut old, mut new) = (Vec::from_iter(0..names.len()), vec![0; names.len()]);
    old.sort_by_key(|&place| names[place]);
    (0..).zip(&old).for_each(|(place, &was)| new[was] = place);

    let mut module = Module::new();
    Order { imported, old, new }.parse_core_module(&mut module, Parser::new(0), wasm)?;
    Ok(module.finish())
}

impl Reencode for Order {
    type Error = Infallible;

    fn function_index(&mut self, index: u32) -> Result<u32, Error> {
        let place = index.checked_sub(self.imported);
        Ok(place.map_or(index, |place| self.imported + self.new[place as usize]))
    }

    fn parse_function_section(
        &mut self,
        functions: &mut FunctionSection,
        section: FunctionSectionReader<'_>,
    ) -> Result<(), Error> {
        let types: Vec<_> = section.into_iter().collect::<Result<_, _>>()?;
        for &place in &self.old {
            functions.function(types[place]);
        }
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        code: &mut CodeSection,
        section: CodeSectionReader<'_>,
    ) -> Result<(), Error> {
        let bodies: Vec<_> = section.into_iter().collect::<Result<_, _>>()?;
        let mut places = self.old.clone().into_iter();
        places.try_for_each(|place| self.parse_function_body(code, bodies[place].clone()))
    }

    fn parse_custom_section(
        &mut self,
        _: &mut Module,
        _: CustomSectionReader<'_>,
    ) -> Result<(), Error> {
        Ok(())
    }
}
